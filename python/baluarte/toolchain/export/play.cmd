@echo off
rem Starts Baluarte from a console. `play --help` lists its arguments.
"%~dp0runtime\python\python.exe" -I -S -X utf8 "%~dp0runtime\play.py" %*
