#include "tests/fuzz/targets.h"

#include "editor/library/pack_files.h"

#include <QDir>
#include <QRegularExpression>

namespace hexwright::fuzz {

std::span<const Target> targets() {
    static constexpr std::array all{
        Target{"pack", feedPack, packSeeds, 1024, 64},
        Target{"patcher", feedPatcher, packSeeds, 768, 64},
        Target{"csv", feedCsv, csvSeeds, 1024, 64},
        Target{"text", feedText, textSeeds, 256, 1},
        Target{"position", feedPosition, positionSeeds, 1800, 64},
        Target{"game", feedGame, gameSeeds, 2500, 128},
        Target{"workbook", feedWorkbook, workbookSeeds, 2048, 16},
        Target{"bundle", feedBundle, bundleSeeds, 1024, 8},
        Target{"nhex", feedNhex, nhexSeeds, 1024, 32},
        Target{"picture", feedPicture, pictureSeeds, 1024, 8},
        Target{"message", feedMessage, messageSeeds, 1500, 8},
        Target{"record", feedRecord, recordSeeds, 1024, 8},
        Target{"lab", feedLabRun, labRunSeeds, 2500, 32},
    };
    return all;
}

QByteArray dictionary(const Target& target) {
    QStringList words{"&a ", "*a", "<<: ", "x-", " # ", "|", ">-", "? ", "---", "../", "null", "[]", "{}"};
    if (target.seeds == packSeeds || target.seeds == csvSeeds) {
        for (const WordInfo& word : vocabulary()) {
            words << QString::fromUtf8(word.spelling.data(), std::ssize(word.spelling)) +
                         (word.shape == Shape::Value ? "" : ": ");
        }
    }
    const QString seeds = QString::fromLatin1(target.seeds().join('\n'));
    for (const auto& word : QRegularExpression(R"(\b[a-zA-Z][a-zA-Z-]{1,24}(: )?)").globalMatch(seeds)) {
        words << word.captured();
    }
    words.removeDuplicates();
    return ('"' + words.join("\"\n\"") + "\"\n").toUtf8();
}

void putFile(const QString& path, QByteArrayView bytes) {
    QFile file(path);
    const auto open = [&] { return file.open(QIODevice::WriteOnly | QIODevice::Unbuffered); };
    require((open() || (QDir().mkpath(QFileInfo(path).path()) && open())) &&
                file.write(bytes.data(), bytes.size()) == bytes.size(),
            "the input can be written");
}

} // namespace hexwright::fuzz
