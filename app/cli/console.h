#pragma once

#include <QStringList>

// The program's surroundings, where Windows differs from the other systems.
namespace hexwright {

enum class Stream : std::uint8_t { Out, Errors };

// Without the program's name, and with wildcards filled in.
QStringList programArguments(int argc, char** argv);

// Call it before the application is made.
void prepareSystem(bool opensWindow);

bool isTerminal(Stream stream);

// A file or a pipe gets the bytes as they are. False if it does not take them all.
bool writeTo(Stream stream, QByteArrayView utf8);

} // namespace hexwright
