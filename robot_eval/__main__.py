from robot_eval.cli.main import main

main()
