@echo off
rem Runs the de that made this workspace, or if that is gone the copy in it, which has no solutions.
setlocal
rem A collector or a heap that the environment chooses would clash with de's own, so each -X
rem option there becomes a property that nothing reads.
if defined JAVA_TOOL_OPTIONS set "JAVA_TOOL_OPTIONS= %JAVA_TOOL_OPTIONS%"
if defined JAVA_TOOL_OPTIONS set "JAVA_TOOL_OPTIONS=%JAVA_TOOL_OPTIONS: -X= -Dunused.X%"
if defined _JAVA_OPTIONS set "_JAVA_OPTIONS= %_JAVA_OPTIONS%"
if defined _JAVA_OPTIONS set "_JAVA_OPTIONS=%_JAVA_OPTIONS: -X= -Dunused.X%"
if defined JDK_JAVA_OPTIONS set "JDK_JAVA_OPTIONS= %JDK_JAVA_OPTIONS%"
if defined JDK_JAVA_OPTIONS set "JDK_JAVA_OPTIONS=%JDK_JAVA_OPTIONS: -X= -Dunused.X%"
set "DE_JAVA=java"
if defined JAVA_HOME set "DE_JAVA=%JAVA_HOME%\bin\java"
set "DE_JAR="
if exist "%~dp0.ministream\course-jar" set /p DE_JAR=<"%~dp0.ministream\course-jar"
if not defined DE_JAR goto copy
if exist "%DE_JAR%" goto run
rem cmd misreads a path with an accent, so Java reads that one from a file of its own.
set "DE_JAR=@%~dp0.ministream\course-jar.args"
"%DE_JAVA%" --dry-run -jar "%DE_JAR%" >nul 2>&1
if not errorlevel 1 goto run
echo de: the course that made this workspace was not found, so this is the copy without solutions. 1>&2
:copy
set "DE_JAR=%~dp0.ministream\de.jar"
:run
set "DE_COMPILERS=1"
if "%~1"=="run" set "DE_COMPILERS=4"
rem One line, since cmd reads this file as it goes, and de update may replace it.
"%DE_JAVA%" -XX:+UseSerialGC -XX:TieredStopAtLevel=%DE_COMPILERS% "-Dministream.launcher=%~f0" -jar "%DE_JAR%" %* & call exit /b %%errorlevel%%
