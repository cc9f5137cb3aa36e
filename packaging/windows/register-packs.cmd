@echo off
rem Makes a double click on a .kodama file open it in this copy of the game, for this user alone.
rem Run it again after moving the folder. "register-packs /remove" undoes it.
setlocal DisableDelayedExpansion
set "program=%~dp0kodama.exe"
set "classes=HKCU\Software\Classes"
rem Expanded late, so that a folder's name may hold an ampersand or a bracket.
setlocal EnableDelayedExpansion

if /i "%~1"=="/remove" (
    reg delete "!classes!\.kodama" /f
    reg delete "!classes!\Kodama.Pack" /f
    exit /b
)

reg add "!classes!\Kodama.Pack" /ve /d "Kodama pack" /f
reg add "!classes!\Kodama.Pack\DefaultIcon" /ve /d "!program!,-2" /f
reg add "!classes!\Kodama.Pack\shell\open\command" /ve /d "\"!program!\" \"%%1\"" /f
reg add "!classes!\.kodama" /ve /d "Kodama.Pack" /f
pause
