/** Whether an image has layers. */
@Enumeration(attribute = "spirv.image_arrayed_info", verbatim = true, width = 32)
public enum ImageArrayed {
NonArrayed,
Arrayed
}
