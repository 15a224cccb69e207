# shellcheck shell=bash
# bash completion for nqueens-cli. Commands and options come from --help, so they stay current.

_nqueens_cli_words() {
    local program=$1 current=$2 previous=$3
    if ((COMP_CWORD == 1)); then
        LC_ALL=C "$program" --help | sed -n 's/^  \([a-z]*\) .*/\1/p'
        echo --help --version
        return
    fi
    case $previous in
    --format) echo columns grid json fen chess attacks textbook-en textbook-zh ;;
    --kernel) echo portable avx2 avx512 ;;
    --difficulty) echo easy medium hard ;;
    --method) echo stack attack-map ;;
    --base) echo 0 1 ;;
    *)
        [[ $current == -* ]] && LC_ALL=C "$program" "${COMP_WORDS[1]}" --help 2>/dev/null |
            sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p'
        ;;
    esac
}

_nqueens_cli() {
    mapfile -t COMPREPLY < <(compgen -W "$(_nqueens_cli_words "$@")" -- "$2")
}

complete -o default -F _nqueens_cli nqueens-cli
