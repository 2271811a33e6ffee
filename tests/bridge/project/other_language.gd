## Stands for any GDScript that a Python script has to work with.
extends Node

signal pinged(value)

var level := 3
var spot := Vector2()
var heard := []


func echo(value):
	return value


func kind_of(value):
	return type_string(typeof(value))


func run(callable: Callable, value):
	return callable.call(value)


func doubler() -> Callable:
	return func(value): return value * 2


func drive(walker):
	walker.stepped.connect(func(distance): heard.append(distance))
	walker.speed = 4
	walker.mood = "calm"
	var step: Callable = walker.step
	step.call()
	return [walker.step(2), walker.speed, walker.mood, str(walker)]


func make_token(label):
	return load("res://python/samples/token.py").new(label)


func count_with_autoload():
	return Counter.add(5)


func wait_for(sleeper):
	heard.append(await sleeper.nap())


func slow_double(value):
	await pinged
	return value * 2
