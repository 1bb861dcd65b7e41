"""What the package build runs: mypyc for the games, Deno for the client."""
