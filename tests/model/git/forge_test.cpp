#include "model/git/forge.h"
#include "tests/support/check.h"

#include <QFileInfo>
#include <QStandardPaths>

using namespace mw;

namespace {

/// A repository whose SSH settings are its own file `ssh_config`.
class ForgeLab : public test::Scratch {
public:
    explicit ForgeLab(const QString& address, const QByteArray& sshSettings = {}) {
        git({"init", "-q"});
        git({"config", "core.sshCommand", "ssh -F '" + write("ssh config", sshSettings) + '\''});
        git({"config", "remote.origin.url", address});
    }
    QString link(const QString& branch = "b") const {
        return git::pullRequestUrl(path(), "origin", branch, "main").toString(QUrl::FullyEncoded);
    }
};

const QString linkOnGitHub = "https://github.com/o/r/compare/main...b?expand=1";
const QString newOnGitLab =
    "/-/merge_requests/new?merge_request%5Bsource_branch%5D=b&merge_request%5Btarget_branch%5D=main";
const QString newOnBitbucketServer = "/pull-requests?create&sourceBranch=b&targetBranch=main";

} // namespace

TEST_CASE("Each forge gets its own link to a new pull request", "[git][forge]") {
    const QString azure = "https://dev.azure.com/o/p/_git/r/pullrequestcreate?sourceRef=b&targetRef=main";
    const std::pair<QString, QString> cases[] = {
        {"git@github.com:o/r.git", linkOnGitHub},
        {"ssh://git@ssh.github.com:443/o/r.git", linkOnGitHub},
        {"https://token@github.com/o/r/?key=secret#secret", linkOnGitHub},
        {"https://user:secret@gitlab.example.com:8443/g/s/r.git",
         "https://gitlab.example.com:8443/g/s/r" + newOnGitLab},
        {"ssh://git@altssh.gitlab.com:443/g/r.git", "https://gitlab.com/g/r" + newOnGitLab},
        {"https://gitlab.example.com/git/g/r.git", "https://gitlab.example.com/git/g/r" + newOnGitLab},
        {"https://example.com/gitlab/g/r.git", "https://example.com/gitlab/g/r" + newOnGitLab},
        {"ssh://git@altssh.bitbucket.org:443/o/r.git",
         "https://bitbucket.org/o/r/pull-requests/new?source=b&dest=main"},
        {"ssh://git@bitbucket.example.com:7999/p/r.git",
         "https://bitbucket.example.com/projects/p/repos/r" + newOnBitbucketServer},
        {"https://me@example.com/tools/code/scm/p/r.git",
         "https://example.com/tools/code/projects/p/repos/r" + newOnBitbucketServer},
        {"https://example.com/scm/~me/r.git", "https://example.com/users/me/repos/r" + newOnBitbucketServer},
        {"git@ssh.dev.azure.com:v3/o/p/r", azure},
        {"https://o@dev.azure.com/o/p/_git/r", azure},
        {"https://example.com/tfs/c/My%20Project/_git/r",
         "https://example.com/tfs/c/My%20Project/_git/r/pullrequestcreate?sourceRef=b&targetRef=main"},
        {"http://gitea.example.com:3000/git/o/r.git", "http://gitea.example.com:3000/git/o/r/compare/main...b"},
        {"git@forgejo.example.com:o/r", "https://forgejo.example.com/o/r/compare/main...b"},
        {"ssh://git@codeberg.org/o/r.git", "https://codeberg.org/o/r/compare/main...b"},
        {"https://gitlab-token:12/secret@example.com/o/r.git", ""},
        {"https://example.com/o/github.git", ""},
        {"file://github.com/o/r.git", ""},
        {"/srv/github/r.git", ""}};
    for (const auto& [address, link] : cases) {
        INFO(address.toStdString());
        CHECK(ForgeLab(address).link() == link);
    }
    const ForgeLab lab("https://github.com/o/r");
    CHECK(lab.link("a/b#") == "https://github.com/o/r/compare/main...a/b%23?expand=1");
    CHECK(git::pullRequestUrl(lab.path(), "absent", "b", "main").isEmpty());
}

TEST_CASE("A link goes where Git would push", "[git][forge]") {
    SECTION("insteadOf") {
        const ForgeLab lab("work:r");
        lab.git({"config", "url.https://secret@github.com/o/.insteadOf", "work:"});
        CHECK(lab.link() == linkOnGitHub);
    }
    SECTION("pushInsteadOf") {
        const ForgeLab lab("https://gitlab.example.com/mirror/r.git");
        lab.git({"config", "url.git@github.com:o/.pushInsteadOf", "https://gitlab.example.com/mirror/"});
        CHECK(lab.link() == linkOnGitHub);
    }
    SECTION("pushurl") {
        const ForgeLab lab("https://github.com/upstream/r.git");
        lab.git({"config", "remote.origin.pushurl", "git@github.com:o/r.git"});
        CHECK(lab.link() == linkOnGitHub);
    }
    SECTION("the written address, when it is rewritten to no forge") {
        for (const char* mirror : {"/srv/mirror/", "https://cache.example.com/"}) {
            const ForgeLab lab("https://github.com/o/r.git");
            lab.git({"config", QString("url.%1.insteadOf").arg(mirror), "https://github.com/"});
            CHECK(lab.link() == linkOnGitHub);
        }
    }
    SECTION("the context path of the web address, when pushes use SSH") {
        const ForgeLab lab("https://example.com:8443/code/scm/p/r.git");
        lab.git({"config", "remote.origin.pushurl", "ssh://git@example.com:7999/p/r.git"});
        CHECK(lab.link() == "https://example.com:8443/code/projects/p/repos/r" + newOnBitbucketServer);
    }
}

TEST_CASE("A link follows the aliases of SSH", "[git][forge]") {
    SKIP_UNLESS(!QStandardPaths::findExecutable("ssh").isEmpty(), "ssh is not installed");
    const QByteArray settings = "Host work github.com-work\n HostName ssh.github.com\n"
                                "Host gitlab.example.com\n HostName 192.0.2.7\n"
                                "Host gitlab-office\n HostName code.example.com\n";
    CHECK(ForgeLab("work:o/r.git", settings).link() == linkOnGitHub);
    CHECK(ForgeLab("ssh://git@github.com-work/o/r.git", settings).link() == linkOnGitHub);
    CHECK(ForgeLab("git@gitlab.example.com:g/r.git", settings).link() ==
          "https://gitlab.example.com/g/r" + newOnGitLab);
    CHECK(ForgeLab("git@gitlab-office:g/r.git", settings).link() == "https://code.example.com/g/r" + newOnGitLab);

    const ForgeLab lab("work:o/r.git");
    CHECK(lab.link().isEmpty());
    qputenv("GIT_SSH_COMMAND", "ssh -F " + lab.write("other", settings).toUtf8());
    const QString link = lab.link();
    qunsetenv("GIT_SSH_COMMAND");
    CHECK(link == linkOnGitHub);
}

TEST_CASE("A host that looks like an option never reaches ssh", "[git][forge]") {
    const ForgeLab lab("git@-Egithub.log:o/r.git");
    CHECK(lab.link().isEmpty());
    CHECK_FALSE(QFileInfo::exists(lab.path("github.log")));
}
