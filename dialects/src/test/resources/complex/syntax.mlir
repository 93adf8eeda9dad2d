// CHECK: #complex.number<:f32 1.000000e+00, -2.500000e+00> : complex<f32>
func.func private @f() attributes {my.number = #complex.number<:f32 1.0, -2.5>}
