#compdef vida
# Completion for vida, which works out the answers itself: see src/cli/usage.hpp.
local -a answer offers
local result=1
answer=("${(@f)$(${(Q)~words[1]} --complete "${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)}")
offers=("${(@)${(@)answer[2,-1]%$'\t'}/$'\t'/:}")
compset -P 1 '--*='
_describe vida offers -M 'm:{A-Z}={a-z}' && result=0
[[ $answer[1] == files ]] && _files && result=0
return result
