"""Taking a class through a lesson. Where it has got to is a `LessonRun`."""
