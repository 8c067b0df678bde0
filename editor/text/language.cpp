#include "editor/text/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QPointer>
#include <QTranslator>

#include <atomic>
#include <memory>

namespace hexwright {
namespace {

std::atomic<Language> applicationLanguage = Language::English;
thread_local std::optional<Language> scopedLanguage;

// Holds the catalogues of both languages, and picks for each string.
class BilingualTranslator final : public QTranslator {
public:
    explicit BilingualTranslator(QObject* parent) : QTranslator(parent) {
        for (const Language language : allLanguages) {
            const QString suffix = "_" + languageCode(language) + ".qm";
            for (const QFileInfo& file : QDir(":/translations").entryInfoList({"*" + suffix})) {
                add(language, file.filePath());
            }
            add(language, QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase" + suffix);
        }
    }

    [[nodiscard]] bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* comment, int n) const override {
        for (const auto& catalogue : catalogues_[static_cast<std::size_t>(currentLanguage())]) {
            if (QString found = catalogue->translate(context, source, comment, n); !found.isEmpty()) {
                return found;
            }
        }
        return {};
    }

private:
    void add(Language language, const QString& file) {
        auto catalogue = std::make_unique<QTranslator>();
        if (catalogue->load(file)) {
            catalogues_[static_cast<std::size_t>(language)].push_back(std::move(catalogue));
        }
    }

    std::array<std::vector<std::unique_ptr<QTranslator>>, allLanguages.size()> catalogues_;
};

} // namespace

QString languageCode(Language language) {
    return language == Language::Polish ? "pl" : "en";
}

std::optional<Language> languageWithCode(const QString& code) {
    for (const Language language : allLanguages) {
        if (code.compare(languageCode(language), Qt::CaseInsensitive) == 0) {
            return language;
        }
    }
    return std::nullopt;
}

Language systemLanguage() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (const auto language = languageWithCode(name.left(2))) {
            return *language;
        }
    }
    return Language::English;
}

QLocale localeOf(Language language) {
    return language == Language::Polish ? QLocale(QLocale::Polish, QLocale::Poland)
                                        : QLocale(QLocale::English, QLocale::UnitedKingdom);
}

void setLanguage(Language language) {
    static QPointer<QTranslator> translator;
    applicationLanguage = language;
    QLocale::setDefault(localeOf(language));
    if (translator.isNull()) {
        translator = new BilingualTranslator(QCoreApplication::instance());
        QCoreApplication::installTranslator(translator);
    } else {
        QEvent change(QEvent::LanguageChange);
        QCoreApplication::sendEvent(QCoreApplication::instance(), &change);
    }
}

Language currentLanguage() {
    return scopedLanguage.value_or(applicationLanguage);
}

LanguageScope::LanguageScope(Language language) : outer_(scopedLanguage) {
    scopedLanguage = language;
}

LanguageScope::~LanguageScope() {
    scopedLanguage = outer_;
}

QString localized(const Text& text) {
    return QString::fromStdString(text.in(currentLanguage() == Language::Polish ? "pl" : "en"));
}

QString nameOf(const Definition& definition) {
    return definition.name.empty() ? QString::fromStdString(definition.id) : localized(definition.name);
}

} // namespace hexwright
