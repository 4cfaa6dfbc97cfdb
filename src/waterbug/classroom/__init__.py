"""A live class: its pupils, what they are set doing, and their results. No HTTP here.

A function here that saves a class is called through `OpenClass.change`.
"""
