from sevod.cli.main import main

main()
