"""What should I do?"""
