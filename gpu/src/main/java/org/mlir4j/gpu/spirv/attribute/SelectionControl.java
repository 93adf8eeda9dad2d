/** Hints on a selection. */
@Enumeration(attribute = "spirv.selection_control", verbatim = true, width = 32, flags = true, none = "None", separator = "|")
public enum SelectionControl {
Flatten,
DontFlatten
}
