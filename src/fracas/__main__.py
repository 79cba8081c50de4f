from fracas.cli import start

start()
