# For Snakemake 7. Later versions read config.v8+.yaml.
# Add what your cluster needs, such as --partition or --account, after `sbatch`.
cluster-sync: >-
  sbatch --wait --job-name seqtrawl-{rule} --output .snakemake/log/slurm-%j.log
  --cpus-per-task {threads} --mem {resources.mem_mb}M --time {resources.runtime} --gres {resources.gres}
default-resources: [gres=none]
jobs: 100
restart-times: 2
latency-wait: 60
keep-going: true
rerun-incomplete: true
