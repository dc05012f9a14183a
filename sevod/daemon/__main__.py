from sevod.daemon.main import main

main()
