def check_named(report, name):
    (check,) = (each for each in report.checks if each.name == name)
    return check
