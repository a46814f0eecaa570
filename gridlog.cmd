@echo off
rem Builds the jar when it is missing or older than its sources, then runs it.
setlocal
set "ROOT=%~dp0"
set "JAR=%ROOT%server\target\gridlog.jar"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

"%JAVA%" -version >nul 2>&1
if errorlevel 1 (
  echo gridlog: Java was not found. Install JDK 17 or newer, or set JAVA_HOME. 1>&2
  exit /b 2
)

if not exist "%JAR%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:ROOT; $built = (Get-Item -LiteralPath $env:JAR).LastWriteTime; $sources = @(Get-Item pom.xml, protocol\pom.xml, word-lists\pom.xml, server\pom.xml) + @(Get-ChildItem -Recurse protocol\src\main, word-lists\src\main, server\src\main, web-client\src); if ($sources | Where-Object { $_.LastWriteTime -gt $built }) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
echo Building Gridlog. The first build downloads its libraries and takes a minute or two. 1>&2
pushd "%ROOT%"
call "%ROOT%mvnw.cmd" --batch-mode --quiet -Dquick --projects server --also-make clean package <nul 1>&2
set "BUILD_STATUS=%ERRORLEVEL%"
popd
if not "%BUILD_STATUS%"=="0" exit /b %BUILD_STATUS%
move /y "%ROOT%server\target\quick\gridlog.jar" "%JAR%" >nul || exit /b 1

:run
set "OPTIONS="
if "%~1"=="serve" set OPTIONS="@%ROOT%deploy\jvm.options"
rem The JVM refuses two collectors, so whoever names their own gets none of these options.
set | findstr /r /i "^J.*OPT.*=.*-XX:+Use.*GC" >nul && set "OPTIONS="
"%JAVA%" %OPTIONS% %JAVA_OPTS% -jar "%JAR%" %*
exit /b %ERRORLEVEL%
