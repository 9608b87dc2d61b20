function __seqtrawl_offers
    set -l words (commandline -opc)
    set -l typed (commandline -ct)
    $words[1] --complete $words[2..] "$typed" 2>/dev/null | string match -r '.+'; or __fish_complete_path "$typed"
end
complete -c seqtrawl -f -a '(__seqtrawl_offers)'
