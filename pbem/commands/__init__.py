"""The subcommands of `pbem`, one module for each subject."""
