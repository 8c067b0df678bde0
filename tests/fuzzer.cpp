// libFuzzer's way in: `fuzzer --target=NAME [--prepare=FOLDER] [LIBFUZZER-ARGS]`. `./dev fuzz` runs it. With a folder
// it writes the seeds there and uses only a share of what it reads; with none it uses all, to check a corpus or a find.
#include "editor/text/language.h"
#include "tests/fuzz/targets.h"
#include "tests/support/sandbox.h"

#include <QDir>
#include <QGuiApplication>

#include <ctime>
#include <iostream>

namespace {

const hexwright::fuzz::Target* chosenTarget = nullptr;
std::vector<std::string> donors;
std::size_t usedOneIn = 1;
// Refused inputs crowd the others out of a corpus, and few of their changes get past a reader's first checks. So in the
// first half of a run none is kept.
long long refusedAreKeptFrom = 0;
bool seedsAreIn = false;
long long inputsFed = 0;
long long inputsAccepted = 0;

// libFuzzer leaves arguments that start with two hyphens alone.
QString ownArgument(const QString& prefix) {
    const QStringList arguments = QGuiApplication::arguments();
    const auto found = std::ranges::find_if(arguments, [&](const QString& text) { return text.startsWith(prefix); });
    return found == arguments.end() ? QString() : found->mid(prefix.size());
}

void writeSeeds(const QDir& folder) {
    hexwright::fuzz::putFile(folder.filePath("dictionary"), dictionary(*chosenTarget));
    for (const QByteArray& seed : chosenTarget->seeds()) {
        if (seed.size() <= chosenTarget->mostBytes) {
            donors.push_back(seed.toStdString());
            hexwright::fuzz::putFile(folder.filePath("corpus/seed-" + QString::number(donors.size())), seed);
        }
    }
}

// libFuzzer reads its arguments after this.
void limitLength(int& argc, char**& argv) {
    static std::string limit = "-max_len=" + std::to_string(chosenTarget->mostBytes);
    static std::vector<char*> arguments(argv, argv + argc);
    arguments.insert(arguments.begin() + 1, limit.data());
    argv = arguments.data();
    ++argc;
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer sets these names.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    static const hexwright::test::Sandbox sandbox;
    static int count = *argc;
    // It is never destroyed: by the exit, what Qt keeps for the thread has gone, and its fonts need that.
    [[maybe_unused]] static const auto* const application = new QGuiApplication(count, *argv);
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
        limitLength(*argc, *argv);
        usedOneIn = chosenTarget->usedOneIn;
        refusedAreKeptFrom = ownArgument("-runs=").toLongLong() / 2;
    }
    std::atexit([] {
        std::cerr << chosenTarget->name << ": " << inputsFed << " inputs, " << inputsAccepted << " accepted, "
                  << std::clock() / CLOCKS_PER_SEC << " processor seconds\n";
    });
    return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t most);

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t most, unsigned seed) {
    seedsAreIn = true;
    if (size == 0 || donors.empty() || seed % 3 == 0) {
        return LLVMFuzzerMutate(data, size, most);
    }
    return hexwright::fuzz::withWordChanged({data, size}, donors[seed / 3 % donors.size()], seed).copy(data, most);
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using hexwright::fuzz::Depth;
    const std::string bytes(data, size);
    const Depth depth = std::hash<std::string>()(bytes) % usedOneIn == 0 ? Depth::Use : Depth::Read;
    ++inputsFed;
    const bool accepted = chosenTarget->feed(bytes, depth);
    inputsAccepted += accepted ? 1 : 0;
    return accepted || !seedsAreIn || inputsFed >= refusedAreKeptFrom ? 0 : -1;
}
// NOLINTEND(readability-identifier-naming)
