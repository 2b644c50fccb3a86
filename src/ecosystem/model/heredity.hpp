#pragma once

#include "base/random.hpp"
#include "ecosystem/model/parameters.hpp"

namespace vida::ecosystem {

/// Two alleles of one level for each gene, each dominant or recessive by the toss of a coin.
Genome founderGenome(const Parameters& parameters, Random& random);

/// One allele of each gene from each parent.
Genome cross(const Genome& a, const Genome& b, Random& random);

/// Changes one allele of one of the genes that may mutate, if there are any.
void mutate(Genome& genome, const Parameters& parameters, Random& random);

}  // namespace vida::ecosystem
