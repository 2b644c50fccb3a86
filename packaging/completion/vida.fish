# Completion for vida, which works out the answers itself: see src/cli/usage.hpp.
function __vida_answer
    set -l words (commandline --current-process --tokenize --cut-at-cursor)
    set -l typed (commandline --current-token --cut-at-cursor)
    $words[1] --complete $words[2..] "$typed" 2>/dev/null
end

function __vida_words
    set -l option (commandline --current-token --cut-at-cursor | string match --regex -- '^--[^=]*=')
    set -l answer (__vida_answer)
    string join \n -- "$option"$answer[2..]
end

complete --command vida --no-files --arguments '(__vida_words)'
complete --command vida --force-files --condition 'contains files (__vida_answer)[1]'
