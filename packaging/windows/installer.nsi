; `build` defines VERSION, OUTPUT, ICON, FILES (the folder to install) and CONTENTS (a list of what is in it).
; All of it is for one user, so it needs no administrator.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "Hexwright"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Hexwright"
BrandingText "Hexwright ${VERSION}"

!include FileFunc.nsh
!include MUI2.nsh
!include WordFunc.nsh
!include WinVer.nsh

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Hexwright"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE "Hexwright"
!define MUI_LANGDLL_INFO "Language / Język"
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${LISTING}"
!define MUI_LANGDLL_REGISTRY_VALUENAME Language
!define MUI_DIRECTORYPAGE_TEXT_TOP "$(about)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN "$INSTDIR\hexwright.exe"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(staying)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Polish
!insertmacro MUI_RESERVEFILE_LANGDLL

!macro Say name english polish
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_POLISH} "${polish}"
!macroend
!insertmacro Say about \
    "Hexwright is a free, unofficial workshop for Neuroshima Hex!, under the GNU GPL. It is installed for you alone.$\n$\nAn earlier version is replaced. Your packs, games and settings stay." \
    "Hexwright to darmowy, nieoficjalny warsztat do gry Neuroshima Hex!, na licencji GNU GPL. Zostanie zainstalowany tylko dla Ciebie.$\n$\nWcześniejsza wersja zostanie zastąpiona. Twoje zestawy, gry i ustawienia zostaną."
!insertmacro Say staying "Hexwright will be removed. Your packs, games and settings stay." \
    "Hexwright zostanie usunięty. Twoje zestawy, gry i ustawienia zostaną."
!insertmacro Say running "Hexwright is running. Save your work, close it, and try again." \
    "Hexwright jest uruchomiony. Zapisz pracę, zamknij go i spróbuj ponownie."
!insertmacro Say tooOld "Hexwright needs 64-bit Windows 10 (version 1903) or later." \
    "Hexwright wymaga 64-bitowego systemu Windows 10 (wersja 1903) lub nowszego."
!insertmacro Say longPath "Your PATH is too long to change safely. In cmd, give the program's whole path." \
    "Zmienna PATH jest zbyt długa, by ją bezpiecznie zmienić. W cmd podawaj pełną ścieżkę programu."
!insertmacro Say hexpack "Hexwright shared pack" "Zestaw programu Hexwright"
!insertmacro Say hexgame "Hexwright saved game" "Zapisana gra programu Hexwright"
!insertmacro Say hexturn "Hexwright turn file" "Plik tury programu Hexwright"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Hexwright"
VIAddVersionKey /LANG=0 FileDescription "Hexwright setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "Hexwright maintainers, GPL 3 or later"

; A program that runs cannot be opened for writing.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(running)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

; With `keep` 1 the folder is on the user's PATH once, and with 0 not at all. A string here has a fixed room, and a
; longer PATH would be read as empty.
!macro PutOnPath keep
    System::Call 'advapi32::RegGetValueW(p 0x80000001, w "Environment", w "Path", i 0x1000FFFF, p 0, p 0, *i 0 r1)'
    StrLen $2 ";$INSTDIR;;"
    IntOp $1 $1 / 2
    IntOp $1 $1 + $2
    ${If} $1 < ${NSIS_MAX_STRLEN}
        ReadRegStr $1 HKCU Environment Path
        ${WordReplace} ";$1;" ";$INSTDIR;" ";" "+" $2
        StrCpy $2 $2 -1 1
        ${If} ${keep} = 1
        ${AndIf} $2 == $1
            StrCpy $2 "$1;$INSTDIR"
            ${IfThen} $1 == "" ${|} StrCpy $2 "$INSTDIR" ${|}
        ${ElseIf} ${keep} = 1
            StrCpy $2 $1
        ${EndIf}
        ${If} $2 != $1
            WriteRegExpandStr HKCU Environment Path $2
            SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
        ${EndIf}
    ${Else}
        DetailPrint "$(longPath)"
    ${EndIf}
!macroend

; Only what was installed is removed, since the user may have saved files in the folder. The list has each folder after
; its contents, and RMDir takes only an empty one.
!macro RemoveInstalledFiles
    !insertmacro WaitUntilClosed hexwright.exe
    !insertmacro WaitUntilClosed hexwright.com
    ClearErrors
    FileOpen $0 "$INSTDIR\installed.txt" r
    ${IfNot} ${Errors}
        ${Do}
            ClearErrors
            FileRead $0 $1
            ${IfThen} ${Errors} ${|} ${Break} ${|}
            StrCpy $1 $1 -1
            Delete "$INSTDIR\$1"
            RMDir "$INSTDIR\$1"
        ${Loop}
        FileClose $0
        Delete "$INSTDIR\installed.txt"
    ${EndIf}
!macroend

!macro AddFileType suffix
    WriteRegStr HKCU "Software\Classes\.${suffix}" "" "Hexwright.${suffix}"
    WriteRegStr HKCU "Software\Classes\Hexwright.${suffix}" "" "$(${suffix})"
    WriteRegStr HKCU "Software\Classes\Hexwright.${suffix}\DefaultIcon" "" "$INSTDIR\hexwright.exe,0"
    WriteRegStr HKCU "Software\Classes\Hexwright.${suffix}\shell\open\command" "" '"$INSTDIR\hexwright.exe" "%1"'
!macroend

!macro RemoveFileType suffix
    DeleteRegKey HKCU "Software\Classes\Hexwright.${suffix}"
    ReadRegStr $0 HKCU "Software\Classes\.${suffix}" ""
    ${IfThen} $0 == "Hexwright.${suffix}" ${|} DeleteRegKey HKCU "Software\Classes\.${suffix}" ${|}
!macroend

!define NOTE_FILE_TYPES "System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'"

Function .onInit
    !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

Section
    ${IfNot} ${AtLeastBuild} 18362
        MessageBox MB_ICONSTOP "$(tooOld)" /SD IDOK
        Abort
    ${EndIf}
    !insertmacro RemoveInstalledFiles
    SetOutPath $INSTDIR
    File /oname=installed.txt "${CONTENTS}"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Hexwright.lnk" "$INSTDIR\hexwright.exe"

    !insertmacro AddFileType hexpack
    !insertmacro AddFileType hexgame
    !insertmacro AddFileType hexturn
    ; YAML is other programs' too, so it is only offered under "Open with".
    WriteRegStr HKCU "Software\Classes\.yaml\OpenWithProgids" "Hexwright.hexpack" ""
    ${NOTE_FILE_TYPES}
    !insertmacro PutOnPath 1

    WriteRegStr HKCU "${LISTING}" DisplayName "Hexwright"
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\hexwright.exe"
    WriteRegStr HKCU "${LISTING}" Publisher "Hexwright maintainers"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
    ${GetSize} "$INSTDIR" /S=0K $0 $1 $2
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Function un.onInit
    !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

Section Uninstall
    !insertmacro RemoveInstalledFiles
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Hexwright.lnk"
    !insertmacro RemoveFileType hexpack
    !insertmacro RemoveFileType hexgame
    !insertmacro RemoveFileType hexturn
    DeleteRegValue HKCU "Software\Classes\.yaml\OpenWithProgids" "Hexwright.hexpack"
    ${NOTE_FILE_TYPES}
    !insertmacro PutOnPath 0
    DeleteRegKey HKCU "${LISTING}"
SectionEnd
