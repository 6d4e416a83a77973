"""The credit that printed pictures carry."""

CREDIT = "Pictures by OpenMoji (openmoji.org), adapted, under CC BY-SA 4.0 (creativecommons.org/licenses/by-sa/4.0)."
