#include "base/translation.hpp"
#include "learn/study.hpp"

namespace vida::learn {
namespace {

// Each Study's `answer` gives a place in its list of guesses.
constexpr SelectionLesson kSelectionLessons[] = {
    {"Selection",
     translatable("With and without selection"),
     {translatable("Can random mistakes write a sentence?"),
      translatable("Two lines of random letters are each copied 100 times a generation, with "
                   "mistakes. One keeps the copy that is most like a sentence of Hamlet. The other "
                   "keeps any copy."),
      {translatable("No: neither gets there"),
       translatable("Only the one that keeps its best copy"), translatable("Yes: both get there")},
      translatable(
          "The mistakes are equally blind on both sides. Selection keeps the lucky ones, so "
          "that they add up."),
      1},
     "generation",
     8,
     startWeaselStudy},
    {"Sense",
     translatable("Do eyes pay?"),
     {translatable("Where will the cells with eyes take over?"),
      translatable("Half of the cells have eyes, which find food from afar but use up energy. Only "
                   "the food differs between the two worlds."),
      {translatable("In neither world"), translatable("Only where food is scarce"),
       translatable("Only where food is plentiful"), translatable("In both worlds")},
      translatable("A trait is not good or bad in itself. Where food falls all around, a blind "
                   "cell stumbles on enough, and eyes cost more than they find."),
      1},
     "turn",
     20,
     startSenseStudy},
    {"Recessive",
     translatable("A trait that returns"),
     {translatable("How many of the offspring will show a hidden trait?"),
      translatable(
          "Every cell has two copies of a gene: a dominant one, which shows, and a recessive "
          "one, which is hidden. Each child takes one copy from each of its two parents."),
      {translatable("None: it is gone for good"), translatable("About one in four"),
       translatable("About half"), translatable("Nearly all")},
      translatable(
          "One child in four takes the hidden copy from both parents. Even a harmful trait "
          "keeps coming back, because selection cannot see it in the carriers."),
      1},
     "turn",
     15,
     startRecessiveStudy},
    {"Cheats",
     translatable("Helpers and cheats"),
     {translatable("Who wins: those who share, or those who only take?"),
      translatable(
          "A helper gives part of each meal to a neighbour, who gains three times as much. A "
          "cheat gives nothing. In one world the helpers remember who refused them."),
      {translatable("The helpers, in both worlds"), translatable("The cheats, in both worlds"),
       translatable("The cheats, unless helpers remember"),
       translatable("The helpers, unless they remember")},
      translatable(
          "A cheat gets the gifts without paying for them. Helping lasts only where it goes "
          "to those who help in return."),
      2},
     "turn",
     60,
     startCheatsStudy},
};

}  // namespace

std::span<const SelectionLesson> selectionLessons() {
    return kSelectionLessons;
}

}  // namespace vida::learn
