# For Snakemake 8 and later, with snakemake-executor-plugin-slurm.
executor: slurm
# default-resources: {slurm_partition: NAME, slurm_account: NAME}
# slurm-status-command: squeue  # where Slurm keeps no accounts, so that sacct knows no job
jobs: 100
retries: 2
latency-wait: 60
keep-going: true
rerun-incomplete: true
