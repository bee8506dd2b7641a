use tempfile::TempDir;

use super::*;

const CHANGELOG: &str = "# Changes\n\n## Unreleased\n\n- Next.\n\n## 1.2.30\n\n- Later.\n\n\
                         ## 1.2.3 (May)\n\n### Fixed\n\n- This one.\n\n## 1.2.2\n\n## 1.0.0\n\n- First.\n";
const BUILT: [&str; 5] = ["a_1.2.3.deb", "a_1.2.3.dmg", "a-setup.exe", "site.zip", "a.aab"];

#[test]
fn a_releases_text_is_its_own_part_of_the_changelog() -> Result<()> {
    assert_eq!(notes_for("v1.2.3", "1.2.3", CHANGELOG)?, "### Fixed\n\n- This one.");
    assert_eq!(notes_for("v1.0.0", "1.0.0", &CHANGELOG.replace('\n', "\r\n"))?, "- First.");
    Ok(())
}

#[test]
fn a_tag_is_refused_unless_it_is_the_version_and_the_changelog_describes_it() {
    for (tag, version, cause) in [
        ("v1.2.30", "1.2.3", "needs the tag v1.2.3"),
        ("1.2.3", "1.2.3", "needs the tag v1.2.3"),
        ("v1.2.2", "1.2.2", "nothing under a heading `## 1.2.2`"),
        ("v2.0.0", "2.0.0", "nothing under a heading `## 2.0.0`"),
    ] {
        let message = notes_for(tag, version, CHANGELOG).unwrap_err().to_string();
        assert!(message.contains(cause), "{tag}: {message}");
    }
}

/// Assembles a release from files of these names, each of which holds "abc".
fn release_of<'a>(built: impl IntoIterator<Item = &'a str>) -> Result<(TempDir, String)> {
    let (artifacts, publish) = (tempfile::tempdir()?, tempfile::tempdir()?);
    for name in built {
        files::write(artifacts.path().join(name), "abc")?;
    }
    files::write(publish.path().join("from an earlier run"), "")?;
    let notes = assemble(artifacts.path(), publish.path(), "- News.".into())?;
    Ok((publish, notes))
}

#[test]
fn a_release_has_each_download_and_its_checksum() -> Result<()> {
    let (publish, notes) = release_of(BUILT.into_iter().chain([android::APK_NAME]))?;
    // The SHA-256 of "abc".
    let hash = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
    let ends =
        ["-linux-amd64.deb", "-macos-universal.dmg", "-site.zip", "-windows-setup.exe", ".apk"];
    let wanted = ends.map(|end| format!("{hash}  Tic-Tac-Toe{end}\n")).concat();
    assert_eq!(files::read(publish.path().join(CHECKSUMS))?, wanted);
    assert_eq!((files::list(publish.path())?.len(), &*notes), (6, "- News.\n"));
    Ok(())
}

#[test]
fn a_test_build_is_left_out_and_the_text_says_why() -> Result<()> {
    let (publish, notes) = release_of(BUILT.into_iter().chain([android::TEST_APK_NAME]))?;
    assert!(files::find(publish.path(), "apk").is_err());
    assert!(notes.starts_with("- News.") && notes.contains("has no signing key"), "{notes}");
    Ok(())
}

#[test]
fn a_missing_build_stops_the_release() {
    for missing in [".deb", ".dmg", ".exe", ".zip", ".apk"] {
        let built = BUILT.into_iter().chain([android::APK_NAME]);
        let error = release_of(built.filter(|name| !name.ends_with(missing))).unwrap_err();
        assert!(error.to_string().contains(&format!("there is no {missing}")), "{error}");
    }
}
