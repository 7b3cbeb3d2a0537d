"""debug.py COPY NAME: a solution under pdb, which keeps our input."""
import linecache
import os
import pdb
import sys
import traceback

copy, name = sys.argv[1:]
with open(copy) as file:
    source = file.read()
# The copy has the lines of the user's file, which may be out of reach.
linecache.cache[name] = len(source), None, source.splitlines(True), name
debugger = pdb.Pdb(stdin=os.fdopen(os.dup(0)), stdout=sys.stdout, readrc=False)
os.dup2(os.open(os.environ["FUZZ2048_DEBUG"], os.O_RDONLY), 0)
sys.argv, sys.path[0] = [name], os.path.dirname(copy)
try:
    debugger.run(compile(source, name, "exec"), {"__name__": "__main__"})
except Exception as error:
    traceback.print_exc()
    debugger.reset()
    debugger.interaction(None, error.__traceback__)
