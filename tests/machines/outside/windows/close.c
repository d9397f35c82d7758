/* Does to bridgecrew.exe what Windows does when its console is closed, and Wine does not: runs its
   control handlers on a new thread, and ends it as soon as they return. */

#include <string.h>
#include <windows.h>
#include <tlhelp32.h>

int main(void)
{
    HANDLE list = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
    PROCESSENTRY32 entry = {.dwSize = sizeof entry};
    BOOL found = Process32First(list, &entry);
    while (found && strcmp(entry.szExeFile, "bridgecrew.exe") != 0)
        found = Process32Next(list, &entry);
    if (!found)
        return 1;

    HANDLE process = OpenProcess(PROCESS_ALL_ACCESS, FALSE, entry.th32ProcessID);
    void *handlers = GetProcAddress(GetModuleHandle("kernelbase.dll"), "CtrlRoutine");
    HANDLE thread = CreateRemoteThread(process, NULL, 0, handlers, (void *)CTRL_CLOSE_EVENT, 0, NULL);
    if (!thread)
        return 1;
    WaitForSingleObject(thread, INFINITE);
    TerminateProcess(process, STATUS_CONTROL_C_EXIT);
    return 0;
}
