# Completion for vida, which works out the answers itself: see src/cli/usage.hpp.
_vida() {
    local cur prev words cword kind word
    _init_completion -n =: || return
    {
        read -r kind
        while IFS=$'\t' read -r word _; do COMPREPLY+=("$word"); done
    } < <("${1/#\~/$HOME}" --complete "${words[@]:1:cword-1}" "$cur" 2>/dev/null)
    if [[ $kind == files ]]; then
        cur=${cur#--*=}
        _filedir
    fi
}
complete -F _vida vida
