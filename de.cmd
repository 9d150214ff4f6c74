@echo off
rem Runs de, and first builds it if it is missing or older than the course.
setlocal
set "DE_HOME=%~dp0"
set "DE_JAR=%~dp0grader\target\de.jar"
if not exist "%DE_JAR%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:DE_HOME; $built = (Get-Item -LiteralPath $env:DE_JAR).LastWriteTime; exit @(Get-ChildItem -Recurse -File stage-0*\src, stage-0*\*.*, grader\src, grader\pom.xml, .\pom.xml | Where-Object LastWriteTime -gt $built).Count"
if not errorlevel 1 goto run
:build
echo Building de. That is needed once, and again when the course changes. 1>&2
call mvn -B -q -f "%DE_HOME%pom.xml" -pl grader package -DskipTests 1>&2
if errorlevel 1 exit /b 3
:run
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
set "DE_COMPILERS=1"
if "%~1"=="run" set "DE_COMPILERS=4"
"%DE_JAVA%" -XX:+UseSerialGC -XX:TieredStopAtLevel=%DE_COMPILERS% "-Dministream.launcher=%~f0" -jar "%DE_JAR%" %*
