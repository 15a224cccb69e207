# shellcheck shell=bash
# bash completion for nqueens

_nqueens() {
    local current=$2 previous=$3 words
    case $previous in
    --size) words=$(seq 32) ;;
    --page) words='solutions play watch check' ;;
    *) [[ $current == -* ]] && words='--size --page --version --help' ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "${words-}" -- "$current")
}

complete -o default -F _nqueens nqueens
