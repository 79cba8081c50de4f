"""Who wins, one against one?"""
