#pragma once

#include "engine/pack/pack.h"

#include <QLocale>
#include <QString>

namespace hexwright {

enum class Language : std::uint8_t { English, Polish };
inline constexpr std::array allLanguages{Language::English, Language::Polish};

QString languageCode(Language language); // "en", "pl"
std::optional<Language> languageWithCode(const QString& code);
Language systemLanguage();
QLocale localeOf(Language language);

// Needs the application object. Every widget then gets a LanguageChange event.
void setLanguage(Language language);

// The language that `tr` answers in, on this thread.
Language currentLanguage();

// Makes `tr` answer in another language on this thread while it lives, for what is shown in both at once.
class LanguageScope {
public:
    explicit LanguageScope(Language language);
    LanguageScope(const LanguageScope&) = delete;
    LanguageScope& operator=(const LanguageScope&) = delete;
    ~LanguageScope();

private:
    std::optional<Language> outer_;
};

// A pack's own words in the current language.
QString localized(const Text& text);

// The same, with its id for a definition that has no name.
QString nameOf(const Definition& definition);

} // namespace hexwright
