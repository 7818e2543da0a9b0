import sys


def depth(left):
    return 0 if left == 0 else depth(left - 1) + 1


act, n = input().split()
if act == "recurse":
    sys.setrecursionlimit(10**6)
    print(depth(int(n)))
if act == "hog":
    kept = []
    while True:
        kept.append([1] * 100_000)
if act == "ask-too-much":
    bytearray(1 << int(n))
if act == "throw":
    raise ValueError("oops")
if act == "forget-the-limit":
    depth(int(n))
