#pragma once

#include "model/contract/edits.h"
#include "model/review/taken_away.h"

namespace mw {

/// The ways to make a change that breaks someone, with what each means for whom and when. It points into the review.
class WaysOut {
public:
    enum class Way { KeepNameInData, Deprecate, NewMajor, AskConsent };
    struct Offer {
        Way way;
        QString title, forConsumers, when;
    };
    /// Something that tells where the data of a new major version is.
    struct DataPlace {
        QString label, owner, key, value;
    };
    struct Answers {
        /// For a new major version they are the old one's, which stays as it is when there is no sunset.
        Deprecation terms;
        std::vector<DataPlace> places;
        /// Whether other files are to follow a rename, as a proposal to their owners.
        bool updatesReferences = false;
    };

    WaysOut(const review::ContractReview& review, const Mesh& head, QDate today);

    /// Such as "You are renaming total to gross."
    QString situation() const;
    /// The gentlest first.
    std::vector<Offer> offers() const;
    bool isRename() const;
    /// Whether something goes that has no successor yet.
    bool needsReplacement() const;
    /// The columns that remain.
    QStringList replacements() const;
    QDate earliestSunset() const;
    QDate suggestedSunset() const;
    std::vector<DataPlace> dataPlaces() const;

    /// The file to look at next is the first. Only `updatesReferences` reaches beyond this contract.
    std::vector<FileChange> take(Way way, const Answers& answers) const;

private:
    Offer consentOffer() const;
    FileChange keepNamesInData() const;
    FileChange keepForAWhile(const Deprecation& terms) const;
    std::vector<FileChange> newMajor(const Answers& answers) const;
    std::vector<FileChange> updatedReferences() const;

    const review::ContractReview& review_;
    const Mesh& head_;
    QDate today_;
    std::vector<review::TakenAway> taken_;
};

} // namespace mw
