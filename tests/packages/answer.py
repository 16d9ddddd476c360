"""Makes each call that standard input lists, and prints what it gives or raises."""
import json
import sys

import nonet

for name, arguments, options in json.load(sys.stdin):
    try:
        print(json.dumps({"answer": getattr(nonet, name)(*arguments, **options)}))
    except nonet.InputError as error:
        print(json.dumps({"error": str(error)}))
