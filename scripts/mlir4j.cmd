@echo off
rem The mlir4j command on Windows, at the top of an unpacked archive. It takes the Java 25 in JAVA_HOME, or else on PATH.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"

set "flags=-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=240m"
if "%~1"=="run" set "flags=--enable-native-access=ALL-UNNAMED --add-exports=java.base/jdk.internal.module=ALL-UNNAMED"
if "%~1"=="compile" set "flags=--enable-native-access=ALL-UNNAMED --add-exports=java.base/jdk.internal.module=ALL-UNNAMED"

"%java%" -XX:+UseSerialGC -XX:+UseCompactObjectHeaders -XX:-UsePerfData -XX:MaxRAMPercentage=50 %flags% %MLIR4J_OPTS% -cp "%~dp0lib\*;%~dp0lib\lib\*" org.mlir4j.cli.Main %*
exit /b %ERRORLEVEL%
