! Initial targets, kind parameters, defined output, volatile variables, rounding and procedure components.
module corner_types
  implicit none
  type matrix(k)
    integer, kind :: k
    real(k) :: cell(2) = 1.5
  end type
  type money
    integer :: cents
    procedure(scaled), pointer, nopass :: rule => null()
  contains
    procedure :: show
    generic :: write(formatted) => show
  end type
  integer, target :: store(10) = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
  integer, pointer :: tail(:) => store(9:2:-3), first => store(1)
  character(5), target :: names(2) = ['alpha', 'gamma']
  character(:), pointer :: middle => names(2)(2:4)
  type(money) :: prices(100) = money(250)
contains
  integer function scaled(n)
    integer, intent(in) :: n
    scaled = 3 * n
  end function
  subroutine show(self, unit, kind, list, status, message)
    class(money), intent(in) :: self
    integer, intent(in) :: unit, list(:)
    character(*), intent(in) :: kind
    integer, intent(out) :: status
    character(*), intent(inout) :: message
    write(unit, '(i0, ".", i2.2)', iostat=status) self%cents / 100, mod(self%cents, 100)
  end subroutine
end module

program corners
  use corner_types
  use ieee_arithmetic
  implicit none
  type(matrix(8)), target :: m
  class(*), pointer :: any
  integer, volatile :: spin
  integer(16) :: huge_number = 3
  real :: x = 2.5
  print *, tail, first, middle
  any => m
  select type (any)
  type is (matrix(4))
    print *, 'single'
  type is (matrix(8))
    print '(2f4.1)', any%cell
  end select
  prices(7)%rule => scaled
  prices(7)%cents = prices(7)%rule(prices(100)%cents)
  print '(dt)', prices(7)
  spin = 4
  huge_number = ishft(huge_number, spin * 25) * 7
  print *, int(mod(huge_number, 1000003_16)), merge(1, 0, spin > 3)
  print '(3f6.2, 3l2)', ieee_rint(x), aint(-x), scale(x, 2), ieee_is_nan(x), ieee_is_finite(x), ieee_is_nan(ieee_value(x, ieee_quiet_nan))
  print *, exponent(x), nint(x, 8), int(x * 1000, 2), nearest(x, 1.0) > x
end program
