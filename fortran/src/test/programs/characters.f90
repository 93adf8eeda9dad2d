! Strings: assumed lengths, substrings, arrays of them, functions that return them, and other kinds.
program characters
  implicit none
  character(8) :: words(3) = ['pear    ', 'fig     ', 'apricot ']
  character(20) :: line
  character(kind=4, len=5) :: wide
  integer :: n
  print *, '[' // reversed(trim(words(3))) // ']', len_trim(words), index(words(3), 'ic')
  call list(words(:)(2:4))
  call list(words(3:1:-2))
  write(line, '(a, i4.3)') 'n =', 42
  read(line(4:), *) n
  print *, adjustr(line), n + 1, repeat('ab', 3), words(1) < words(2), maxval(words)
  wide = words(1)
  line = wide
  print *, ichar(wide(2:2)), trim(line)
  select case (words(2))
  case ('a':'e')
    print *, 'early'
  case ('fig')
    print *, 'fig'
  case default
    print *, 'other'
  end select
  call apply(initials)
contains
  function reversed(text)
    character(*), intent(in) :: text
    character(len(text)) :: reversed
    integer :: i
    do i = 1, len(text)
      reversed(i:i) = text(len(text) - i + 1:len(text) - i + 1)
    end do
  end function
  subroutine list(items)
    character(*), intent(in) :: items(:)
    integer :: i
    print '(i2, *(1x, a))', len(items), (items(i) // '|', i = 1, size(items))
  end subroutine
  character(2) function initials(text)
    character(*), intent(in) :: text
    initials = text
  end function
  subroutine apply(f)
    procedure(initials) :: f
    print *, f('quince')
  end subroutine
end program
