"""The doctor's checks that need only files. They import no driver, so the site runs them too."""
