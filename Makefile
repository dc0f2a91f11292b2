.PHONY: all run test clean

all:
	node scripts/ensure.js

run:
	npm start

test:
	npm test

clean:
	rm -rf dist coverage
