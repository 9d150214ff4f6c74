@echo off
rem Runs the de that made this workspace, or if that is gone the copy in it, which has no solutions.
setlocal
set "DE_JAR="
if exist "%~dp0.ministream\course-jar" set /p DE_JAR=<"%~dp0.ministream\course-jar"
if not exist "%DE_JAR%" set "DE_JAR=%~dp0.ministream\de.jar"
set "DE_JAVA=java"
if defined JAVA_HOME set "DE_JAVA=%JAVA_HOME%\bin\java"
"%DE_JAVA%" -XX:+UseSerialGC -jar "%DE_JAR%" %*
