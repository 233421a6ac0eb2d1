class UserError(Exception):
    """Something that the user can put right. The command line prints it as one line."""
