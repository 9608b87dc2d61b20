# For Snakemake 7. Later versions read config.v8+.yaml.
# Add what your cluster needs, such as --partition or --account, after `sbatch`.
cluster: >-
  sbatch --parsable --job-name seqtrawl-{rule} --output .snakemake/log/slurm-%j.log
  --cpus-per-task {threads} --mem {resources.mem_mb}M --time {resources.runtime} --gres {resources.gres}
# Without this, Snakemake would wait for ever for a job that Slurm has killed.
cluster-status: >-
  sh -c 'case $(squeue --noheader --states all --format %T --jobs "$0") in
  COMPLETED) echo success ;;
  BOOT_FAIL|CANCELLED|DEADLINE|FAILED|NODE_FAIL|OUT_OF_MEMORY|PREEMPTED|TIMEOUT) echo failed ;;
  *) echo running ;; esac'
max-status-checks-per-second: 2
cluster-cancel: scancel
default-resources: [gres=none]
jobs: 100
restart-times: 2
latency-wait: 60
keep-going: true
rerun-incomplete: true
