// libFuzzer's way in: `fuzzer --target=NAME [--prepare=FOLDER] [LIBFUZZER-ARGS]`. `./dev fuzz` runs it.
#include "editor/library/pack_files.h"
#include "editor/text/language.h"
#include "tests/fuzz/targets.h"
#include "tests/support/sandbox.h"

#include <QDir>
#include <QGuiApplication>

#include <iostream>

namespace {

const hexwright::fuzz::Target* chosenTarget = nullptr;

// libFuzzer leaves arguments that start with two hyphens alone.
QString ownArgument(const QString& prefix) {
    const QStringList arguments = QGuiApplication::arguments();
    const auto found = std::ranges::find_if(arguments, [&](const QString& text) { return text.startsWith(prefix); });
    return found == arguments.end() ? QString() : found->mid(prefix.size());
}

void writeSeeds(const QDir& folder) {
    folder.mkpath("corpus");
    hexwright::writeFile(folder.filePath("dictionary"), hexwright::fuzz::dictionary().toStdString());
    int number = 0;
    for (const QByteArray& seed : chosenTarget->seeds()) {
        hexwright::writeFile(folder.filePath("corpus/seed-" + QString::number(++number)), seed.toStdString());
    }
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer sets these names.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const hexwright::test::Sandbox sandbox;
    static const QGuiApplication application(*argc, *argv);
    // Qt warns of every damaged picture.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    hexwright::setLanguage(hexwright::Language::English);
    QStringList names;
    for (const auto& target : hexwright::fuzz::targets()) {
        names << target.name;
        chosenTarget = ownArgument("--target=") == target.name ? &target : chosenTarget;
    }
    if (chosenTarget == nullptr) {
        std::cerr << "The targets are: " << names.join(' ').toStdString() << '\n';
        std::exit(2);
    }
    if (const QString folder = ownArgument("--prepare="); !folder.isEmpty()) {
        writeSeeds(folder);
    }
    return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t most);

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t most, unsigned seed) {
    if (size == 0 || seed % 3 == 0) {
        return LLVMFuzzerMutate(data, size, most);
    }
    return hexwright::fuzz::withWordChanged({data, size}, seed).copy(data, most);
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    chosenTarget->feed({data, size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
