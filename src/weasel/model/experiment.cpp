#include "weasel/model/experiment.hpp"

#include <utility>

#include "base/translation.hpp"
#include "weasel/model/wording.hpp"

namespace vida::weasel {
namespace {

bool isChance(double rate) {
    return rate >= 0 && rate <= 1;  // Written so that a NaN fails.
}

Result<Genome> readGenome(const Alphabet& alphabet, std::string_view text, std::string_view what) {
    VIDA_TRY(Genome genome, alphabet.read(text, what));
    if (genome.size() > kMaxGenes) {
        return fail("{} has {} characters: the most is {}", what, grouped(genome.size()),
                    grouped(kMaxGenes));
    }
    return genome;
}

}  // namespace

Result<SharedExperiment> prepare(const Parameters& parameters) {
    if (parameters.target.empty()) return fail("the target is empty: give at least one character");
    if (parameters.progeny < 1 || parameters.progeny > kMaxProgeny) {
        return fail("the progeny is {}: give from 1 to {} children a generation",
                    parameters.progeny, grouped(kMaxProgeny));
    }
    if (!isChance(parameters.mutation))
        return fail("the mutation rate is {}: give a chance from 0 to 1", parameters.mutation);
    if (!isChance(parameters.indel.value_or(0)))
        return fail("the insertion and deletion rate is {}: give a chance from 0 to 1",
                    *parameters.indel);
    VIDA_TRY(Alphabet alphabet, Alphabet::parse(parameters.alphabet));
    VIDA_TRY(Genome genes, readGenome(alphabet, parameters.target, tr("the target")));
    std::optional<Genome> initial;
    if (parameters.initial) {
        VIDA_TRY(initial, readGenome(alphabet, *parameters.initial, tr("the initial genome")));
    }

    const std::size_t startLength = initial ? initial->size() : genes.size();
    const double indelRate =
        parameters.indel.value_or(startLength == genes.size() ? 0 : kDefaultIndelRate);
    const bool grows = indelRate > 0;
    Target target{std::move(genes), alphabet.size(),
                  grows ? Comparison::Aligned : Comparison::ByPosition};
    return std::make_shared<const Experiment>(Experiment{
        .parameters = parameters,
        .alphabet = std::move(alphabet),
        .target = std::move(target),
        .initial = std::move(initial),
        .progeny = static_cast<std::uint32_t>(parameters.progeny),
        .indelRate = indelRate,
        .mutations = RareEvents{parameters.mutation, kMaxGenes},
        .indels = RareEvents{indelRate / 2, grows ? 2 * kMaxGenes + 1 : 0},
    });
}

std::string missingCharacters(const Parameters& parameters) {
    const auto alphabet = Alphabet::parse(parameters.alphabet);
    const auto used = decodeUtf8(parameters.target + parameters.initial.value_or(""), "");
    return alphabet && used ? encodeUtf8(alphabet->missingFrom(*used)) : "";
}

}  // namespace vida::weasel
