#include "editor/files/text_file.h"

#include "editor/files/file_access.h"
#include "engine/pack/limits.h"

#include <iconv.h>

namespace hexwright {
namespace {

class Decoder {
public:
    // iconv takes an empty name for the locale's encoding, and "//IGNORE" for leave to drop letters.
    explicit Decoder(const QString& encoding) {
        if (!encoding.trimmed().isEmpty() && !encoding.contains('/')) {
            handle_ = iconv_open(QSysInfo::ByteOrder == QSysInfo::LittleEndian ? "UTF-16LE" : "UTF-16BE",
                                 encoding.toUtf8().constData());
        }
    }
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;
    ~Decoder() {
        if (known()) {
            iconv_close(handle_);
        }
    }

    [[nodiscard]] bool known() const { return handle_ != iconv_t() && reinterpret_cast<std::intptr_t>(handle_) != -1; }

    // False if `text` stops short, at the first thing that is not text.
    bool decode(std::string bytes, QString& text) const {
        text.resize(2 * std::ssize(bytes));
        char* in = bytes.data();
        char* out = reinterpret_cast<char*>(text.data());
        std::size_t unread = bytes.size();
        std::size_t room = text.size() * sizeof(QChar);
        if (known()) {
            iconv(handle_, &in, &unread, &out, &room);
            iconv(handle_, nullptr, nullptr, &out, &room); // the letter that waits for an accent
        }
        text.chop(static_cast<qsizetype>(room / sizeof(QChar)));
        const qsizetype zero = text.indexOf(QChar(0));
        text.truncate(zero < 0 ? text.size() : zero);
        return unread == 0 && zero < 0;
    }

private:
    iconv_t handle_{};
};

SourcePosition endOf(QString text) {
    text.replace("\r\n", "\n").replace('\r', '\n');
    return {static_cast<int>(text.count('\n')) + 1, static_cast<int>(text.size() - text.lastIndexOf('\n'))};
}

std::string withLettersBlanked(std::string_view bytes) {
    std::string text;
    for (const char byte : bytes) {
        if (static_cast<unsigned char>(byte) >= 0x80) {
            text += "\xEF\xBF\xBD";
        } else if (byte >= ' ' || byte == '\t' || byte == '\n' || byte == '\r') {
            text += byte;
        }
    }
    return text;
}

} // namespace

Inputs Inputs::assuming(const QString& encoding) {
    return {[encoding](const QString&, std::string_view) { return encoding; }};
}

bool isEncoding(const QString& name) {
    return Decoder(name).known();
}

std::optional<std::string> decodeAs(std::string_view bytes, const QString& encoding, Problems& problems) {
    QString text;
    if (!Decoder(encoding).decode(std::string(bytes), text)) {
        problems.push_back({Fault::NotInEncoding, {encoding.toStdString()}, endOf(text)});
        return std::nullopt;
    }
    return text.remove(0, text.startsWith(QChar::ByteOrderMark) ? 1 : 0).toStdString();
}

std::optional<std::string> decodeText(std::string_view bytes, Problems& problems, Inputs* inputs, const QString& file) {
    if (bytes.size() > limits::fileBytes) {
        problems.push_back({Fault::TooLarge, {std::to_string(limits::fileBytes / 1024)}, {1, 1}});
        return std::nullopt;
    }
    for (const auto& [mark, encoding] :
         {std::pair("\xEF\xBB\xBF", "UTF-8"), std::pair("\xFF\xFE", "UTF-16LE"), std::pair("\xFE\xFF", "UTF-16BE")}) {
        if (bytes.starts_with(mark)) {
            return decodeAs(bytes, encoding, problems);
        }
    }
    Problems found;
    if (auto text = decodeAs(bytes, "UTF-8", found)) {
        return text;
    }
    if (inputs != nullptr) {
        if (const QString named = inputs->encodingOf ? inputs->encodingOf(file, bytes) : QString(); !named.isEmpty()) {
            inputs->encoding = named;
            return decodeAs(bytes, named, problems);
        }
        inputs->undecoded = true;
        if (inputs->blanksUnknownLetters) {
            return withLettersBlanked(bytes);
        }
    }
    problems.push_back({Fault::NotUtf8, {}, found.front().at});
    return std::nullopt;
}

std::optional<std::string> readText(const QString& path, Problems& problems, Inputs* inputs) {
    if (inputs != nullptr) {
        inputs->paths << path;
    }
    const auto bytes = readFile(path, problems, limits::fileBytes);
    return bytes ? decodeText(*bytes, problems, inputs, path) : std::nullopt;
}

std::string composed(const std::string& utf8) {
    return QString::fromStdString(utf8).normalized(QString::NormalizationForm_C).toStdString();
}

} // namespace hexwright
